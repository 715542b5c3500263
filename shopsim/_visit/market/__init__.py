"""The marketplace: a storefront that steers, sources that advise, and sellers who price to what they are told."""
