// Package question serves the bank of questions: reports, moderation, imports and spiders.
package question

import (
	"meaculpa/handlers/action/question"
	"meaculpa/handlers/guard"
	"meaculpa/handlers/web/internal/page"
	"meaculpa/handlers/web/internal/versusframe"
	pages "meaculpa/views/questionbank"
)

// Pages holds the services that these pages use.
type Pages struct {
	Questions *question.Service
	Attempts  *guard.Attempts
}

// Routes lists the pages and forms.
func (h *Pages) Routes(site *page.Site, frame versusframe.Frame) []guard.Route {
	return []guard.Route{
		site.Form("/versus/preguntas/:id/reportar", guard.Members, h.reportQuestion),
		site.Page("/versus/preguntas/:id/lectura", guard.Members, h.readTypedNumber),
		frame.Page("/versus/creditos", guard.Members, h.creditsPage),

		frame.Page(pages.ReviewPath, guard.Moderators, h.reviewQueuePage),
		site.Form(pages.ReviewPath+"/revisar", guard.Moderators, h.reviewTicked),
		site.Form(pages.ReviewPath+"/revisar-todas", guard.Moderators, h.reviewAll),
		site.Page(pages.ReadingPath, guard.Moderators, h.readEditedNumber),
		frame.Page(pages.ReportsPath, guard.Moderators, h.reportsPage),
		frame.Page(pages.ReportsPath+"/:id", guard.Moderators, h.correctionPage),
		site.Form(pages.ReportsPath+"/:id", guard.Moderators, h.resolveReport),
		site.Form(pages.ReportsPath+"/:id/corregir", guard.Moderators, h.correctReported),
		frame.Page(pages.BankPath, guard.Moderators, h.bankPage),
		site.Page(pages.BankPath+".csv", guard.Moderators, h.exportQuestions),
		site.Form(pages.BankPath, guard.Moderators, h.addQuestion),
		frame.Page(pages.BankPath+"/nueva", guard.Moderators, h.newQuestionPage),
		frame.Page(pages.BankPath+"/:id", guard.Moderators, h.questionEditorPage),
		site.Form(pages.BankPath+"/:id", guard.Moderators, h.editQuestion),
		frame.Page(pages.ImportPath, guard.Moderators, h.questionUploadPage),
		site.UploadForm(pages.ImportPath, guard.Moderators, importLimit, h.uploadQuestions),
		frame.Page(pages.ImportPath+"/:id", guard.Moderators, h.questionPreviewPage),
		site.Form(pages.ImportPath+"/:id", guard.Moderators, h.importQuestions),

		site.Page(pages.SpidersPath, guard.Admins, h.spidersPage),
		site.Form(pages.SpidersPath+"/contacto", guard.Admins, h.saveSpiderContact),
		site.Page(pages.SpidersPath+"/:name", guard.Admins, h.spiderPage),
		site.Form(pages.SpidersPath+"/:name/lanzar", guard.Admins, h.runSpider),
		site.Form(pages.SpidersPath+"/:name/probar", guard.Admins, h.previewSpider),
		site.Form(pages.SpidersPath+"/:name/paginas/:measure", guard.Admins, h.saveSpiderPage),
		site.Form(pages.SpidersPath+"/:name/paginas/:measure/tablas/:table", guard.Admins, h.pickSpiderColumns),
		site.Form(pages.SpidersPath+"/:name/paginas/:measure/restablecer", guard.Admins, h.resetSpiderPage),
	}
}
