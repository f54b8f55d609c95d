package com.example.hotel.site;

import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class SiteController {
    @GetMapping({"/", "/welcome"})
    String welcome() {
        return "Welcome";
    }

    @RequestMapping("/health")
    String health() {
        return "ok";
    }

    @GetMapping("/photos/{*location}")
    String photo(@PathVariable("location") String location) {
        return location;
    }

    @GetMapping("/brochure/**")
    String brochure() {
        return "Brochure";
    }
}
