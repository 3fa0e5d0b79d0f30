"""What the server accepts. docs/api.md states each of these."""

LONGEST_ADDRESS = 4096  # Bytes of path and query. Chat apps add long parameters to shared links.
LARGEST_HEADERS = 32 * 1024  # Bytes. Every other program on localhost shares its cookies with us.
MOST_DEALS = 100

MOST_CONNECTIONS = 480  # On each address.
WAITING_CONNECTIONS = 2048  # In the system's queue, which may have a lower limit of its own.
REQUEST_SECONDS = 10  # To send a request's line and headers.

# Jobs running or waiting. Each is a few seconds' work, past which a refusal serves better.
QUEUED_SOLUTIONS = 128
QUEUED_ADVICE = 16
QUEUED_REVIEWS = 6
RETRY_SECONDS = 2  # After a refusal.
