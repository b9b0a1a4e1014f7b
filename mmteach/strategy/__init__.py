"""How to choose a guess: piles, strategies, decision trees and game review."""
