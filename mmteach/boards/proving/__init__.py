"""The proof board, and the panel on which a line of a proof is put together."""
