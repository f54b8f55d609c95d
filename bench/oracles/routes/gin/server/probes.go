package server

import (
	"net/http"

	"github.com/gin-gonic/gin"
)

func (s *server) addProbes() {
	s.engine.Any("/health", s.health)
	s.engine.Match([]string{http.MethodGet, http.MethodHead}, "/ready", s.health)
}

func (s *server) health(c *gin.Context) {
	c.Status(http.StatusOK)
}
