"""Causes of lost time that a recording proves. Each rule stays quiet unless the cost is notable."""
