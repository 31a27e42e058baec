package main

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"time"

	"meaculpa/db"
	"meaculpa/handlers"
	"meaculpa/handlers/action"
	"meaculpa/handlers/live"
)

// A parameter's name is left out, since callers never see it.
var pathParameter = regexp.MustCompile(`/:\w+`)

// listRoutes builds the server on a new database, without starting it, and reads its route map.
func listRoutes(scratch string) ([]string, error) {
	ctx := context.Background()
	database, err := db.Open(ctx, filepath.Join(scratch, "meaculpa.db"))
	if err != nil {
		return nil, err
	}
	defer database.Close()
	keys, err := action.LoadKeys(filepath.Join(scratch, "secret.key"))
	if err != nil {
		return nil, err
	}
	env := &action.Env{DB: database, Keys: keys, Hub: live.NewHub(), Random: rand.New(rand.NewPCG(1, 2)), Clock: time.Now}
	server, err := handlers.New(ctx, env, handlers.Options{Log: slog.Default()})
	if err != nil {
		return nil, err
	}
	var lines []string
	for _, route := range server.Routes {
		lines = append(lines, "route "+route.Method+" "+pathParameter.ReplaceAllString(route.Path, "/{}"))
	}
	return lines, nil
}
