"""The screens of a games night that show its QR code. The table is in `table/modes/night`."""
