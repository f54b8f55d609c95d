package com.example.hotel.guests;

import com.example.hotel.Paths;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(Paths.CURRENT + "/companies")
public class CompanyController extends RecordController {
    @Override
    protected String kind() {
        return "company";
    }
}
