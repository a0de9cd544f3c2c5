"""The whole job by its ledger: what the recorded steps stand for, and what holds the job up."""
