"""What a line of play can achieve. Each kind finds itself in a line, and says and draws itself."""
