"""Legends of Lur-Asko: falls of characters, mounts and vehicles."""
