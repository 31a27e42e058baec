package account_test

import (
	"testing"

	. "meaculpa/internal/apptest"
)

func TestTheSignUpSettingNamesBothWaysInThatItCloses(t *testing.T) {
	t.Parallel()
	app := Start(t)
	app.Contains("its label", app.Login(AdminID).Get("/admin").Read(`label:has([name=correo])`), "correo", "Discord")
}
