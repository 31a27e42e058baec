// Package question is the API of questions, their moderation and the spiders.
package question

import (
	"net/http"

	"meaculpa/game"
	"meaculpa/handlers/action/question"
	"meaculpa/handlers/api/internal/call"
	"meaculpa/handlers/guard"
)

// Dialect is the body limit and the error format of these routes.
var Dialect = call.Dialect{
	MaxBody:  64 << 10,
	Error:    call.CodedError,
	Prefixes: []string{"/questions", "/moderation", "/admin/questions", "/admin/spiders"},
}

// API serves the question bank.
type API struct {
	Identify  call.Identify
	Questions *question.Service
	Attempts  *guard.Attempts
}

// Routes lists the routes.
func (api API) Routes() []guard.Route {
	r := call.Router{Identify: api.Identify, Dialect: Dialect}
	return guard.PartOf(game.Versus, []guard.Route{
		call.Get(r, "/questions/random", guard.Members, api.randomQuestion),
		call.Get(r, "/questions/categories", guard.Members, api.questionCategories),
		call.Get(r, "/questions/:id", guard.Members, api.getQuestion),
		call.Post(r, "/questions/:id/report", guard.Members, api.reportQuestion),
		call.Get(r, "/moderation/reports", guard.Moderators, api.listReports),
		call.Put(r, "/moderation/reports/:id/resolve", guard.Moderators, api.resolveReport),
		call.Get(r, "/moderation/questions", guard.Moderators, api.listQuestions),
		call.Put(r, "/moderation/questions/:id", guard.Moderators, api.editQuestion),
		call.Put(r, "/admin/questions/:id/status", guard.Admins, api.setQuestionStatus),
		call.Get(r, "/admin/spiders", guard.Admins, api.listSpiders),
		call.Route(r, http.MethodPost, "/admin/spiders/:name/run", http.StatusAccepted, guard.Admins, api.runSpider),
		call.Get(r, "/admin/spiders/:name/runs", guard.Admins, api.listSpiderRuns),
	})
}
