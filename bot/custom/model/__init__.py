"""What a rules file says, as plain data."""
