"""The kinds of question in `mm.ask`: how each is answered, and what each answer is told."""
