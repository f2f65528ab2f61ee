"""The sheet, outcomes and odds that every game with hit points shares."""
