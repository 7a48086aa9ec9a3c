/* A bot in C. It has Cardhall play out each candidate action, and takes the best.
 *
 *     cc -O2 -o program program.c
 *
 *     [bots.mine]
 *     strategy = "program"
 *     command = ["./program"]
 *
 * It needs so little of each line that it only searches for keys. A bot that reads the view
 * should use a JSON library.
 */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Lines have no fixed length, so getline grows these. */
static char *question, *reply;
static size_t question_size, reply_size;

/* Returns where the value of a key begins. The key includes its quotes: "\"value\"". */
static char *value_of(char *line, const char *key) {
    char *found = strstr(line, key);
    if (!found) {
        fprintf(stderr, "No %s in %s", key, line); /* standard error is for prints */
        exit(1);
    }
    found += strlen(key);
    return found + strspn(found, ": ");
}

static int has_type(char *line, const char *type) {
    return strncmp(value_of(line, "\"type\""), type, strlen(type)) == 0;
}

static double play_out(const char *action, int samples) {
    printf("{\"request\": \"playout\", \"actions\": [\"%s\"], \"count\": %d, \"turns\": 0}\n",
           action, samples);
    if (getline(&reply, &reply_size, stdin) < 0) exit(0);
    return atof(value_of(reply, "\"value\""));
}

static void choose(char *line) {
    int samples = atoi(value_of(line, "\"samples\""));
    char *list = value_of(line, "\"candidates\"");
    *strchr(list, ']') = '\0'; /* no action has a bracket or a quote in it */
    const char *best = NULL;
    double best_value = -1;
    /* Splitting at quotes gives punctuation and actions alternately. */
    strtok(list, "\"");
    for (char *action; (action = strtok(NULL, "\"")); strtok(NULL, "\"")) {
        double value = play_out(action, samples);
        if (value > best_value) { /* greedy's action comes first, and wins a tie */
            best = action;
            best_value = value;
        }
    }
    printf("{\"action\": \"%s\"}\n", best);
}

int main(void) {
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ); /* or Cardhall would wait for an answer in a buffer */
    while (getline(&question, &question_size, stdin) >= 0) {
        if (has_type(question, "\"choose\""))
            choose(question);
        else if (has_type(question, "\"describe\""))
            puts("{\"description\": \"Plays out each candidate, from C.\", \"parameters\": "
                 "{\"samples\": {\"default\": 16, \"low\": 1, \"high\": 1000, \"effort\": true, "
                 "\"help\": \"Deals of the hidden cards\"}}}");
    }
}
