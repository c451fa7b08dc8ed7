"""What the computers know about ¡Última!: its melds, poker hands and betting."""
