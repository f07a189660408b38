"""What a fighter may declare for a second, and the check that it may roll at any time."""
