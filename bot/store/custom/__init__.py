"""The rules files of servers' custom rulesets."""
