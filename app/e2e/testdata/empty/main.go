// Command empty is the least that go-app can show: the baseline for the speed of starting.
package main

import "github.com/maxence-charriere/go-app/v10/pkg/app"

type empty struct{ app.Compo }

func (*empty) Render() app.UI { return app.Div().DataSet("ready", "yes").Text("Ready") }

func main() {
	app.RouteWithRegexp(".*", func() app.Composer { return &empty{} })
	app.RunWhenOnBrowser()
}
