#!/usr/bin/env node
import "../dist/crds.js";
