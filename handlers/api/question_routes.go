package api

import (
	"net/http"

	"meaculpa/handlers/guard"
)

func (d *Door) questionRoutes() []guard.Route {
	return []guard.Route{
		route(d, http.MethodGet, "/questions/random", guard.Members, d.randomQuestion),
		route(d, http.MethodGet, "/questions/categories", guard.Members, d.questionCategories),
		route(d, http.MethodGet, "/questions/:id", guard.Members, d.getQuestion),
		route(d, http.MethodPost, "/questions/:id/report", guard.Members, d.reportQuestion),
		route(d, http.MethodGet, "/moderation/reports", guard.Moderators, d.listReports),
		route(d, http.MethodPut, "/moderation/reports/:id/resolve", guard.Moderators, d.resolveReport),
		route(d, http.MethodGet, "/moderation/questions", guard.Moderators, d.listQuestions),
		route(d, http.MethodPut, "/moderation/questions/:id", guard.Moderators, d.editQuestion),
		route(d, http.MethodPut, "/admin/questions/:id/status", guard.Admins, d.switchQuestion),
		route(d, http.MethodGet, "/admin/spiders", guard.Admins, d.listSpiders),
		routeWith(d, http.MethodPost, "/admin/spiders/:name/run", http.StatusAccepted, guard.Admins, d.runSpider),
		route(d, http.MethodGet, "/admin/spiders/:name/runs", guard.Admins, d.listSpiderRuns),
	}
}
