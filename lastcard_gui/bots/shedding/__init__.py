"""What the computers know about the shedding games."""
