/* eight queens, exercise 7.26 */
#include <stdio.h>

#define SIZE 8
#define TRUE 1
#define FALSE 0
#define ABS(x) (x < 0 ? -x : x)

typedef struct { int file; int rank; } piece;

static int attacks(piece *a, piece *b)
{
	if (a->file == b->file) return TRUE;
	return ABS(a->file - b->file) == a->rank - b->rank;
}

static long tryrank(piece *set, int used)
{
	piece *me = set + used, *p;
	long found = 0;

	if (used == SIZE) return 1;
	me->rank = used;
	for (me->file = 0; me->file < SIZE; me->file++) {
		for (p = set; p != me; p++)
			if (attacks(me, p)) break;
		if (p == me)
			found += tryrank(set, used + 1);
	}
	return found;
}

int main(void)
{
	piece set[SIZE];
	printf("%ld\n", tryrank(set, 0));
	return 0;
}
