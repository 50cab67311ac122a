"""What the library holds of one person's training."""
