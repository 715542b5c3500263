"""A shopper's earlier chats, with their lasting preferences planted in them."""
