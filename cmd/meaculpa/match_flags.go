package main

import (
	"flag"

	"meaculpa/handlers"
)

func matchFlags(*flag.FlagSet, *handlers.Options) {}
