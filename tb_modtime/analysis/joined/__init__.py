"""The ranks' graphs as one: the job's critical path, and replays of the whole job."""
