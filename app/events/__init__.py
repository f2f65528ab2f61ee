"""One event, from what is typed to what Apply does. Nothing here touches a screen or storage."""
