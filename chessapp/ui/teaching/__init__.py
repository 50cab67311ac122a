"""What a teacher shows to a class, and the commands that print for one."""
