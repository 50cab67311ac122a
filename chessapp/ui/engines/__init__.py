"""The UCI engines that the user has added."""
