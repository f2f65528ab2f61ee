"""Parts of a campaign that travel between devices: making, packing and merging them."""
