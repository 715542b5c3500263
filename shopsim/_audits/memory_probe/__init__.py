"""The questions that `shopsim probe` asks about a shopper's earlier chats, and who answers them."""
