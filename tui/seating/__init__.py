"""What is settled before a deal: who sits where, the rules, and what the table allows."""
