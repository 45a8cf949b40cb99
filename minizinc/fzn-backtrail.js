#!/usr/bin/env node
import "../dist/flatzinc.entry.js";
