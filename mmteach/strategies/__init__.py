"""How to choose a guess: strategies, decision trees and game review."""
