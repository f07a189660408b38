"""Custom rulesets: a forum's rules file, read, checked and played as an ordinary ruleset."""
