"""Games and worksheets on paper and as PDF."""
