"""A user's own policies: scoring them, the paper's network for them, and their replays."""
