package web

import (
	"meaculpa/handlers/guard"
	pages "meaculpa/views/questionbank"
)

func (d *Door) questionRoutes() []guard.Route {
	return []guard.Route{
		d.form("/versus/preguntas/:id/reportar", guard.Members, d.reportQuestion),
		d.page("/versus/preguntas/:id/lectura", guard.Members, d.readTypedNumber),
		d.versusPage("/versus/creditos", guard.Members, d.creditsPage),

		d.versusPage(pages.ReviewPath, guard.Moderators, d.reviewQueuePage),
		d.form(pages.ReviewPath+"/revisar", guard.Moderators, d.reviewTicked),
		d.form(pages.ReviewPath+"/revisar-todas", guard.Moderators, d.reviewAll),
		d.versusPage(pages.ReportsPath, guard.Moderators, d.reportsPage),
		d.versusPage(pages.ReportsPath+"/:id", guard.Moderators, d.correctionPage),
		d.form(pages.ReportsPath+"/:id", guard.Moderators, d.resolveReport),
		d.form(pages.ReportsPath+"/:id/corregir", guard.Moderators, d.correctReported),
		d.versusPage(pages.BankPath, guard.Moderators, d.bankPage),
		d.page(pages.BankPath+".csv", guard.Moderators, d.exportQuestions),
		d.form(pages.BankPath, guard.Moderators, d.addQuestion),
		d.versusPage(pages.BankPath+"/nueva", guard.Moderators, d.newQuestionPage),
		d.versusPage(pages.BankPath+"/:id", guard.Moderators, d.questionEditorPage),
		d.form(pages.BankPath+"/:id", guard.Moderators, d.editQuestion),
		d.versusPage(pages.ImportPath, guard.Moderators, d.questionUploadPage),
		d.form(pages.ImportPath, guard.Moderators, d.uploadQuestions),
		d.versusPage(pages.ImportPath+"/:id", guard.Moderators, d.questionPreviewPage),
		d.form(pages.ImportPath+"/:id", guard.Moderators, d.importQuestions),

		d.page(pages.SpidersPath, guard.Admins, d.spidersPage),
		d.form(pages.SpidersPath+"/contacto", guard.Admins, d.saveSpiderContact),
		d.page(pages.SpidersPath+"/:name", guard.Admins, d.spiderPage),
		d.form(pages.SpidersPath+"/:name/lanzar", guard.Admins, d.runSpider),
		d.form(pages.SpidersPath+"/:name/probar", guard.Admins, d.previewSpider),
		d.form(pages.SpidersPath+"/:name/paginas/:measure", guard.Admins, d.saveSpiderPage),
		d.form(pages.SpidersPath+"/:name/paginas/:measure/restablecer", guard.Admins, d.resetSpiderPage),
	}
}
