"""What is drawn round the cards: seats, buttons, prompts and the log."""
