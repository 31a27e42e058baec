package discord

func (d *Door) campCommands() []command { return nil }
