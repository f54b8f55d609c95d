// Prints gin's route table: method, pattern and handler.
package main

import (
	"fmt"
	"regexp"
	"strings"

	"example.com/fleet/server"
	"github.com/gin-gonic/gin"
)

var anonymous = regexp.MustCompile(`^(func)?\d+$`)

func main() {
	gin.SetMode(gin.ReleaseMode)
	for _, route := range server.New().Routes() {
		name := strings.TrimSuffix(route.Handler[strings.LastIndex(route.Handler, ".")+1:], "-fm")
		fmt.Printf("%s\t%s\t%s\n", route.Method, route.Path, anonymous.ReplaceAllString(name, ""))
	}
}
