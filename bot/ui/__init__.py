"""The glue between Discord and the services."""
