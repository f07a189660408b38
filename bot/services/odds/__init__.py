"""`/odds` and `/gm simulate`: asking the workers, and showing what they found."""
