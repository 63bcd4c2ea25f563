"""The display's speaker and microphone."""
