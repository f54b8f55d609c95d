// Package server puts the service's routes together.
package server

import (
	"net/http"

	"example.com/fleet/drivers"
	"example.com/fleet/paths"
	"example.com/fleet/vehicles"
	"github.com/gin-gonic/gin"
)

type server struct {
	engine *gin.Engine
}

// New returns the service, not yet listening.
func New() *gin.Engine {
	s := &server{engine: gin.New()}
	s.engine.Use(gin.Recovery())
	s.addProbes()

	fleet := vehicles.NewHandler()
	fleet.Register(s.engine.Group(paths.API + "/v1"))

	current := s.engine.Group(paths.Current, requireToken)
	{
		fleet.Register(current)
		drivers.Routes(current.Group("drivers"))
	}

	admin := adminGroup(s.engine)
	admin.POST("/recalls", startRecall)
	admin.Group("/reports").GET("/mileage/:year", mileage)

	s.engine.GET("/manuals/*file", func(c *gin.Context) {
		c.String(http.StatusOK, c.Param("file"))
	})
	return s.engine
}

func requireToken(c *gin.Context) {
	if c.GetHeader("Authorization") == "" {
		c.AbortWithStatus(http.StatusUnauthorized)
	}
}
