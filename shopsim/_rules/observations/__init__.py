"""What the numeric environments give a policy. It is made from public state alone."""
