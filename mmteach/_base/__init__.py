"""What every other part uses: errors, languages, typed text and argument checks."""
