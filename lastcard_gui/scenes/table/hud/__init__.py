"""Everything that is drawn round the cards: name plates, buttons, prompts and the log."""
