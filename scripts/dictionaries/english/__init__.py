"""English, whose words come from SCOWL and whose meanings come from WordNet."""
